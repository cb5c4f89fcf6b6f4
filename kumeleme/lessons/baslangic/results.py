"""What the page, its figures and the notebook state."""

from itertools import combinations
from math import comb

import numpy as np

from kumeleme import (
    adjusted_rand,
    border_points,
    cross_table,
    farthest_start,
    kmeans,
    lloyd,
    match_labels,
    plus_plus_start,
    random_start,
    resample_stability,
)
from kumeleme.authoring import Claims, Table
from kumeleme.core.lloyd import assign, squared_distances
from kumeleme.datasets import crescents, digits
from kumeleme.lessons.baslangic.exercises import PairCount
from kumeleme.lessons.baslangic.water import (
    DISTRICTS,
    MONDAY,
    MOVED,
    PER_DISTRICT,
    RESAMPLED,
    SUBSCRIBERS,
    TRIES,
    TUESDAY,
    WEDNESDAY,
    K,
)
from kumeleme.lessons.shared import factory
from kumeleme.lessons.shared.eight import BAD, EIGHT, GOOD, NAMES, rows, run_from
from kumeleme.lessons.shared.factory import CUSTOMERS, FOUR
from kumeleme.lessons.shared.resampling import lead, scores_higher

ENDS = {a + b: run_from(a + b).inertia for a, b in combinations(NAMES, 2)}
BAD_STARTS = [start for start, end in ENDS.items() if end == BAD.inertia]
RISK = len(BAD_STARTS) / len(ENDS)
SQUARES = squared_distances(EIGHT, EIGHT)
IS_BAD = np.array([[a + b in BAD_STARTS or b + a in BAD_STARTS for b in NAMES] for a in NAMES])
PLUS_PLUS_RISKS = (SQUARES * IS_BAD).sum(axis=1) / SQUARES.sum(axis=1)
FROM_A = SQUARES[0]
RISK_TABLE = Table(
    ["Başlangıç sayısı", "Hepsinin kötü çıkma olasılığı (%)"],
    [[tries, 100 * RISK**tries] for tries in range(1, 6)],
    decimals=[0, 2],
    caption="Başlangıç çoğaldıkça azalan risk",
)
TICKET_TABLE = Table(
    ["Müşteri", "A'ya uzaklığın karesi", "Kuradaki payı (%)"],
    zip(NAMES[1:], FROM_A[1:], 100 * FROM_A[1:] / FROM_A.sum(), strict=True),
    decimals=[None, 0, 1],
    caption="İlk merkez A iken ikinci merkezin adayları",
)

# The good split with its numbers swapped and D moved across.
OTHER_LIST = np.array([1, 1, 1, 0, 0, 0, 0, 0])
HAND, HAND_MATCH = PairCount.of(GOOD.labels, OTHER_LIST), match_labels(GOOD.labels, OTHER_LIST)
DRAWN = "AABDEGGH"
REDRAWN = kmeans(rows(DRAWN), 2)
NEWCOMER = np.array([12.0, 6.0])
TO_OWN, TO_OTHER = np.linalg.norm(GOOD.centers - NEWCOMER, axis=1)

# Stops this near the best differ from it only by a subscriber on the border.
NEAR_BEST = 0.01
RULES = {"Rastgele": random_start, "k-ortalamalar++": plus_plus_start, "En uzak": farthest_start}
RUNS = {
    name: [lloyd(SUBSCRIBERS, rule(SUBSCRIBERS, K, seed=seed)) for seed in range(TRIES)]
    for name, rule in RULES.items()
}
SUMS = np.array([[run.inertia for run in runs] for runs in RUNS.values()])
IS_GOOD = MONDAY.inertia * (1 + NEAR_BEST) > SUMS
HITS = IS_GOOD.sum(axis=1)
RESTART_ARI = np.mean([adjusted_rand(MONDAY.labels, run.labels) for run in RUNS["k-ortalamalar++"]])
START_COUNT = comb(len(SUBSCRIBERS), K)
DAY_TABLE = Table(
    ["Gün", "Toplam", "Uyuşmayan"],
    [
        [day, run.inertia, match_labels(MONDAY.labels, run.labels).misplaced]
        for day, run in {"Pazartesi": MONDAY, "Salı": TUESDAY, "Çarşamba": WEDNESDAY}.items()
    ],
    decimals=[None, 1, 0],
    caption="Üç günün listesi, pazartesi listesiyle karşılaştırılınca",
)

BORDER_RATIO = 0.8
SUBSCRIBER_BORDERS = border_points(SUBSCRIBERS, MONDAY.labels, ratio=BORDER_RATIO)
FACTORY_BORDERS = border_points(CUSTOMERS, FOUR.labels, ratio=BORDER_RATIO)

DIGITS, DIGIT_K, DIGIT_TRIES = digits(), 5, 20
assert DIGITS.labels is not None
PICTURES, WRITTEN = DIGITS.X[DIGITS.labels < DIGIT_K], DIGITS.labels[DIGITS.labels < DIGIT_K]
DIGIT_RUNS = sorted(
    (lloyd(PICTURES, plus_plus_start(PICTURES, DIGIT_K, seed=s)) for s in range(DIGIT_TRIES)),
    key=lambda run: run.inertia,
)
DIGIT_BEST, DIGIT_WORST = DIGIT_RUNS[0], DIGIT_RUNS[-1]
BEST_COUNTS = cross_table(WRITTEN, DIGIT_BEST.labels).counts
WORST_COUNTS = cross_table(WRITTEN, DIGIT_WORST.labels).counts

FARTHEST_RUNS = [
    lloyd(CUSTOMERS, farthest_start(CUSTOMERS, len(FOUR.centers), first=row))
    for row in range(len(CUSTOMERS))
]
FARTHEST_BEST = min(FARTHEST_RUNS, key=lambda run: run.inertia)

STREET = np.array([[1.0], [2], [13], [14], [15], [16], [25]])
EMPTIED = lloyd(STREET, STREET[[0, 1, -1]])
_farthest = abs(STREET - EMPTIED.centers[EMPTIED.labels]).argmax()
REFILLED = lloyd(STREET, [EMPTIED.centers[0], STREET[_farthest], EMPTIED.centers[2]])

CRESCENTS = crescents()
CRESCENT_GROUPS = np.asarray(CRESCENTS.labels)
CRESCENT_CUT = kmeans(CRESCENTS.X, 2)
CRESCENT_ARI = resample_stability(CRESCENTS.X, CRESCENT_CUT.labels).mean_ari

_tuesday = cross_table(DISTRICTS, TUESDAY.labels).counts
_left, _top = (EIGHT.mean(axis=0) < EIGHT).T
_worst_homes = WORST_COUNTS.argmax(axis=1)

claims = Claims(
    sali_boler_birlestirir=(_tuesday[0] > 0).sum() == 2
    and (_tuesday[-2:, 3] == PER_DISTRICT).all(),
    pazartesi_en_kucuk=SUMS.min() + 1e-9 >= MONDAY.inertia < WEDNESDAY.inertia < TUESDAY.inertia,
    kotuler_ayni_yanda=(((_left[:, None] == _left) & (_top[:, None] != _top)) == IS_BAD).all(),
    uzak_hep_iyi=all(
        lloyd(EIGHT, farthest_start(EIGHT, 2, first=row)).inertia == GOOD.inertia
        for row in range(8)
    ),
    kurallar_sirali=all(scores_higher(1.0 * IS_GOOD[n + 1], IS_GOOD[n]) for n in (0, 1)),
    iyiler_pazartesiye_benzer=all(
        (match_labels(MONDAY.labels, run.labels).misplaced <= 3) == is_good
        for run, is_good in zip(RUNS["k-ortalamalar++"], IS_GOOD[1], strict=True)
    ),
    torba_ayni=adjusted_rand(assign(EIGHT, REDRAWN.centers), GOOD.labels) == 1,
    oynak_olan_gecen=[RESAMPLED.per_row.argmin()] == MOVED.tolist()
    and np.sort(RESAMPLED.per_row)[1] > 0.8,
    gecen_iki_mahalle_arasinda={*MONDAY.labels[MOVED], *SUBSCRIBER_BORDERS.neighbors[MOVED]}
    == {3, 4},
    fabrika_sinirda=set(np.flatnonzero(factory.BORDER)) <= set(FACTORY_BORDERS.rows),
    kotu_rakamlar=(WORST_COUNTS.argmax(axis=0) == 1).sum() == 2
    and _worst_homes[0] == _worst_homes[3],
    iyi_rakamlar_onde=lead(DIGIT_BEST.labels, DIGIT_WORST.labels, WRITTEN).survives,
    uzak_hep_yalniz=all(
        (run.labels == run.labels[factory.BISCUIT_ROW]).sum() == 1
        and (run.steps[0].centers == factory.BISCUIT).all(axis=1).any()
        for run in FARTHEST_RUNS
    ),
)
