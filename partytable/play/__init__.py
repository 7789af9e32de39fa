"""The round in progress: commands, states, flows and the session. No widget and no QObject."""
