// The code boxes. `python/boxes.ts` decides when a page loads this.
import { all } from "../dom";
import { mountCoding } from "../widgets/coding";
import { mountExamples } from "../widgets/examples";

// Material has an admonition of the same name.
mountExamples(all(".example:not(.admonition, details)"));
all(".coding").forEach(mountCoding);
