"""Det Dårlige Selskab with the answer cards on the phones."""
