"""Clustering and PCA as the course teaches them, on numpy alone.

A name's module is imported at its first use: in the browser, each is compiled at every start.
"""

from importlib import import_module
from typing import TYPE_CHECKING

_MODULES = {
    "adjusted_rand": "compare",
    "bartlett": "factors",
    "border_points": "borders",
    "calinski_harabasz": "indices",
    "cross_table": "compare",
    "davies_bouldin": "indices",
    "dbscan": "dbscan",
    "distances": "distances",
    "elbow": "elbow",
    "em": "em",
    "f_ratios": "indices",
    "farthest_start": "starts",
    "fuzzy_cmeans": "fuzzy",
    "gap_statistic": "gap",
    "gower": "gower",
    "hierarchical": "hierarchical",
    "k_distances": "dbscan",
    "kmeans": "kmeans",
    "kmedoids": "kmedoids",
    "kmo": "factors",
    "lloyd": "lloyd",
    "log_scale": "scaling",
    "match_labels": "compare",
    "min_max": "scaling",
    "mixture": "mixture",
    "outliers": "outliers",
    "pca": "pca",
    "pca_from_correlation": "pca",
    "plus_plus_start": "starts",
    "principal_factors": "factors",
    "random_start": "starts",
    "resample_stability": "stability",
    "restart_stability": "stability",
    "silhouette": "silhouette",
    "spss_start": "spss",
    "varimax": "varimax",
    "z_score": "scaling",
}
__all__ = list(_MODULES)

if TYPE_CHECKING:
    from kumeleme.core.borders import border_points as border_points
    from kumeleme.core.compare import adjusted_rand as adjusted_rand
    from kumeleme.core.compare import cross_table as cross_table
    from kumeleme.core.compare import match_labels as match_labels
    from kumeleme.core.dbscan import dbscan as dbscan
    from kumeleme.core.dbscan import k_distances as k_distances
    from kumeleme.core.distances import distances as distances
    from kumeleme.core.elbow import elbow as elbow
    from kumeleme.core.em import em as em
    from kumeleme.core.factors import bartlett as bartlett
    from kumeleme.core.factors import kmo as kmo
    from kumeleme.core.factors import principal_factors as principal_factors
    from kumeleme.core.fuzzy import fuzzy_cmeans as fuzzy_cmeans
    from kumeleme.core.gap import gap_statistic as gap_statistic
    from kumeleme.core.gower import gower as gower
    from kumeleme.core.hierarchical import hierarchical as hierarchical
    from kumeleme.core.indices import calinski_harabasz as calinski_harabasz
    from kumeleme.core.indices import davies_bouldin as davies_bouldin
    from kumeleme.core.indices import f_ratios as f_ratios
    from kumeleme.core.kmeans import kmeans as kmeans
    from kumeleme.core.kmedoids import kmedoids as kmedoids
    from kumeleme.core.lloyd import lloyd as lloyd
    from kumeleme.core.mixture import mixture as mixture
    from kumeleme.core.outliers import outliers as outliers
    from kumeleme.core.pca import pca as pca
    from kumeleme.core.pca import pca_from_correlation as pca_from_correlation
    from kumeleme.core.scaling import log_scale as log_scale
    from kumeleme.core.scaling import min_max as min_max
    from kumeleme.core.scaling import z_score as z_score
    from kumeleme.core.silhouette import silhouette as silhouette
    from kumeleme.core.spss import spss_start as spss_start
    from kumeleme.core.stability import resample_stability as resample_stability
    from kumeleme.core.stability import restart_stability as restart_stability
    from kumeleme.core.starts import farthest_start as farthest_start
    from kumeleme.core.starts import plus_plus_start as plus_plus_start
    from kumeleme.core.starts import random_start as random_start
    from kumeleme.core.varimax import varimax as varimax
else:

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"kumeleme.core.{_MODULES[name]}"), name)

    def __dir__() -> list[str]:
        return [*globals(), *__all__]
