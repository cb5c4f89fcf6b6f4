"""What may make the result mean less than it seems to."""

from collections.abc import Iterator

import numpy as np

from kumeleme.core.geometry import normalise
from kumeleme.core.scaling import z_score
from kumeleme.report.analysis import Analysis
from kumeleme.report.suggestion import STABLE
from kumeleme.report.table.vocabulary import quoted_name
from kumeleme.report.totals import totals
from kumeleme.turkish import num, percent, quoted, some

_LONG_TAIL = 2.0  # skewness
_DOMINANT = 0.9
_TWINS = 0.98


def cautions(analysis: Analysis, in_page: bool = False) -> Iterator[str]:
    table, scale = analysis.table, analysis.space.scale
    names = [quoted_name(name) for name in table.columns]
    if analysis.quality and analysis.quality.stability < STABLE:
        yield (
            f"Bu bölüşüm kararlı değil (kararlılık {num(analysis.quality.stability, 2)}). "
            "Satırlar biraz değişince kümeler de değişiyor."
        )
    if table.grouping and table.choices.group_by is None:
        undo = "“Kayıtlar” listesinden “Her satır ayrı”yı seç" if in_page else "--tek-tek ekle"
        yield (
            f"Aynı {quoted(table.grouping.by)} birçok satırda geçtiği için her biri tek kayıt "
            f"sayıldı. Satırları tek tek kümelemek istiyorsan {undo}."
        )
    zeros = "“Boş hücreleri 0 say” kutusunu işaretle" if in_page else "--bos-sifir ekle"
    if lost := [
        quoted_name(c.name) for c in table.excluded_columns if c.role in ("gappy", "damaged")
    ]:
        yield (
            f"Eksik ya da bozuk hücreler yüzünden kümelemeye girmeyen sütunlar: {some(lost)}. "
            "Ayrıntısı “Ne okundu?” bölümünde."
            + (
                f" Boş hücre sıfır demekse {zeros}."
                if any(c.role == "gappy" for c in table.excluded_columns)
                else ""
            )
        )
    if scale == "ham" and len(names) > 1:
        variances = normalise(table.values)[0].var(axis=0)
        if (weight := variances.max() / variances.sum()) > _DOMINANT:
            yield (
                f"Ham ölçekte kümeleri neredeyse yalnız {names[variances.argmax()]} belirliyor: "
                f"toplam varyansın {percent(np.floor(weight * 100) / 100, 0, 'sinden')} çoğu "
                "bu sütunda. Sütunlar eşit sayılsın istiyorsan z ölçeğini seç."
            )
    z = z_score(table.values).values
    if scale != "log":
        tails = np.einsum("ij,ij,ij->j", z, z, z) / len(z) > _LONG_TAIL
        if tailed := [names[j] for j in np.flatnonzero(tails)]:
            advice = " Log ölçeğiyle de dene." if table.values.min() >= 0 else ""
            yield (
                f"Şu sütunlarda birkaç değer ötekilerden çok büyük: {some(tailed)}. "
                f"Böyle değerler merkezleri kendine çeker.{advice}"
            )
    if sums := [
        f"{names[total]} ({some([names[part] for part in parts])})"
        for total, parts in totals(table.values)
    ]:
        way_out = "işaretini kaldır" if in_page else "--sutunlar ile ötekileri seç"
        yield (
            f"Başka sütunların toplamı olan sütun var: {some(sums)}. Parçalar uzaklıkta bir de "
            f"toplamın içinde sayılır. Toplamı dışarıda bırakmak için {way_out}."
        )
    alike = np.argwhere(np.triu(abs(z.T @ z) / len(z) > _TWINS, 1))
    if len(alike):
        pairs = some([f"{names[a]} ile {names[b]}" for a, b in alike[:3]], len(alike))
        yield (
            f"Neredeyse aynı bilgiyi taşıyan sütunlar var: {pairs}. "
            "Böyle bir bilgi uzaklıkta iki kez sayılır."
        )
