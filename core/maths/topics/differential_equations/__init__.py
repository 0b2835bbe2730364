"""Ordinary differential equations: solving them, checking a solution, and stepping along one."""
