"""Averages and spread."""
