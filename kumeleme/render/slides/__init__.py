"""A lesson as slides: `choosing` says what is projected, `fitting` where, and two views show it."""
