"""Pure rules about food: no I/O and no framework."""
