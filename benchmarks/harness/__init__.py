"""The parts of the yardstick command."""
