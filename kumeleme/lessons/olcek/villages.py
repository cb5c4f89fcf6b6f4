"""The story's six villages, in three scales."""

import numpy as np

from kumeleme import kmeans, z_score
from kumeleme.arrays import Labels
from kumeleme.authoring import Table, partition_of
from kumeleme.turkish import listing

LETTERS = "ABCDEF"
VILLAGES = np.array([[5, 500], [9, 1500], [11, 900], [24, 1700], [29, 300], [30, 1100]], float)
KM, MILK = VILLAGES.T
IN_TANKS = VILLAGES / [1, 1000]
TANKS, Z = IN_TANKS[:, 1], z_score(VILLAGES).values
BY_LITRE, BY_TANK, BY_Z = (kmeans(X, 2) for X in (VILLAGES, IN_TANKS, Z))
MISTYPED = np.where(MILK.max() == MILK, MILK * 10, MILK)

VILLAGE_TABLE = Table(
    ["Köy", "Yol (km)", "Süt (litre)", "Süt (bin litre)"],
    zip(LETTERS, KM, MILK, TANKS, strict=True),
    decimals=[None, 0, 0, 1],
    caption="Köylerin yolu ve iki birimle sütü",
)
ROAD_TABLE = Table(
    ["Köy", "Yol", "Fark", "Farkın karesi"],
    zip(LETTERS, KM, KM - KM.mean(), (KM - KM.mean()) ** 2, strict=True),
    caption="Her köyün yolunun ortalamadan farkı",
)
Z_TABLE = Table(
    ["Köy", "Yol (z-puanı)", "Süt (z-puanı)"],
    zip(LETTERS, *Z.T, strict=True),
    decimals=1,
    caption="Aynı köyler, birimsiz",
)


def village_split(labels: Labels) -> str:
    return listing(partition_of(LETTERS, labels))
