"""The tutor itself, which knows no platform."""
