"""What a turn works with: the store, the engine, the models and the rest."""
