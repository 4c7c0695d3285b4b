"""First Contact: earthlings learn an alien language. After the board game by Damir Khusnatdinov."""
