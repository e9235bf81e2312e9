"""What goes on paper or into a spreadsheet."""
