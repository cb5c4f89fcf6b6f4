site_name: Kümeleme
site_description: Kümeleme yöntemleri ve temel bileşenler analizi; önce elle, sonra bilgisayarla
theme: material

plugins:
  - mkdocs-jupyter:
      include: ["defterler/*.py"]
      # Or it reads every page, to see whether it is a notebook.
      ignore: ["*.md"]
      execute: true
  - kumeleme:
      id: kumeleme
      lessons: kumeleme.lessons
      # A test holds that a new kernel for each page gives the same bytes.
      shared_kernels: !ENV [KUMELEME_SHARED_KERNELS, true]

exclude_docs: |
  development/

# Each hangs from its lesson in the menu.
not_in_nav: |
  defterler/

nav:
  - Başlarken: index.md
  - Birinci kısım:
      - dersler/kumeleme.md
      - dersler/baslangic.md
      - dersler/kac-kume.md
      - dersler/olcek.md
      - dersler/tba.md
      - dersler/bugday.md
      - dersler/kendi-tablon.md
  - İkinci kısım:
      - dersler/uzaklik.md
      - dersler/hiyerarsik.md
      - dersler/yogunluk.md
      - dersler/karisim.md
      - dersler/faktor.md
      - yontem-secimi.md
      - dersler/tekrar.md
  - Rehberler:
      - rehber/arac.md
      - rehber/rapor.md
      - rehber/ogretmen.md
      - rehber/notlama.md
      - rehber/yazar.md
      - rehber/api.md
  - Başvuru:
      - onsoz.md
      - sozluk.md
      - kaynaklar.md
