"""What a session does besides playing: settings, files and long searches."""
