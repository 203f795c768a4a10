# Prints "LEVEL WIDTH HEIGHT OPEN" for each level. OPEN is what the player can reach.
function reach(x, y) {
    if (x < 1 || y < 1 || y > height || x > width || ((x, y) in seen)) return 0
    if (substr(rows[y], x, 1) == "#") return 0
    seen[x, y] = 1
    return 1 + reach(x - 1, y) + reach(x + 1, y) + reach(x, y - 1) + reach(x, y + 1)
}
function finish() {
    if (height) print ++level, width, height, reach(player_x, player_y)
    width = height = 0
    split("", seen)
}
{ sub(/[ \r]+$/, "") }
!/^[-_ #$.*@+]+$/ { finish(); next }
{
    rows[++height] = $0
    if (length($0) > width) width = length($0)
    if (match($0, /[@+]/)) { player_x = RSTART; player_y = height }
}
END { finish() }
