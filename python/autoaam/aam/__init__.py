"""The Active Appearance Model as an immutable value, and the estimation of its modes."""
