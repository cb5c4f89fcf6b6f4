"""What clustering adds to the generator: its widgets, and its library for the browser."""

from kumeleme.extensions import Kit, Widget

ANOVA = Widget("anova", "widgets/anova.ts")
AXIS = Widget("axis", "widgets/axis.ts")
COUNT = Widget("count", "widgets/count.ts")
FINDING = Widget("finding", "widgets/finding.ts")
INPUTS = Widget("inputs", "widgets/inputs.ts")
MERGES = Widget("merges", "widgets/merges.ts")
METHODS = Widget("methods", "widgets/methods.ts")
NEAREST = Widget("nearest", "widgets/nearest.ts")
OUTLIER = Widget("outlier", "widgets/outlier.ts")
RADIUS = Widget("radius", "widgets/radius.ts")
ROUNDS = Widget("rounds", "widgets/rounds.ts")
STARTS = Widget("starts", "widgets/starts.ts")
STEPS = Widget("steps", "widgets/steps.ts")
UNITS = Widget("units", "widgets/units.ts")

LIBRARY = Kit("clustering", modules=["kumeleme.__init__", "kumeleme.core", "kumeleme.datasets"])
