"""What integrals measure: areas, volumes, lengths and means, exactly or by a numerical rule."""
