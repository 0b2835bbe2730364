"""Named quantities that are tied by relations, any of which can be the unknown.

A topic's situations.toml is all that a situation needs; definitions.py describes its fields.

    text -> story -> mentions -> reading -> Task -> planning -> solving -> figures
"""
