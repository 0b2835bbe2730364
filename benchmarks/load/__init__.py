"""What the speed and fault benchmarks stand on."""
