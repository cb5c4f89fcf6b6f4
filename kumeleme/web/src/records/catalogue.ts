// The names and places of the course's lessons, exercises and code. See `kumeleme/site/catalogue.py`.
import { loadData } from "../site";

export interface Listed {
  id: string;
  number: string;
  title: string;
  /** Its lesson's title. */
  lesson: string;
  /** From the site's root. */
  url: string;
  parts: { id: string; title: string; open: boolean }[];
}

export interface Catalogue {
  exercises: Listed[];
  /** By name. The URL is from the site's root. */
  lessons: Record<string, [title: string, url: string]>;
  /** The name of each code box, by its id. */
  code: Record<string, string>;
}

export const loadCatalogue = () => loadData<Catalogue>("assets/katalog.js");
