"""The parts of stadium.py."""
