"""Det Dårlige Selskab: a judge, a point card, and the best answer."""
