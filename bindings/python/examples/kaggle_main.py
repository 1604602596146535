"""A submission to Kaggle's ConnectX. docs/python.md says how to pack it, as main.py."""

import oxo

# Kaggle calls the last callable that this file defines.
agent = oxo.opponents.connectx("perfect")
