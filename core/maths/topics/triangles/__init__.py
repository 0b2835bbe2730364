"""Sides and angles of triangles, and similar shapes."""
