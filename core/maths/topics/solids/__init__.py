"""Volumes and surface areas."""
