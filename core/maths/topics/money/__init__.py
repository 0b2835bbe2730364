"""Discounts, tax, commission and interest."""
