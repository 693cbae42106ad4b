"""`voicelens import`: a folder's files become calls."""
