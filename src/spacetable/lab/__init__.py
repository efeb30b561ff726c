"""Simulation, for designers and researchers."""
