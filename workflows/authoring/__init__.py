"""Authoring tools that need stored calls: try a phrase, backtest, regrade and suggest."""
