---@type Variant
return {
    name = "Xiangqi",
    summary = "Chinese chess: a river, two palaces, and cannons that fire over a screen.",
    notes = {
        "The pieces stand on the points. Red moves first. A side with no legal move loses, in check or "
            .. "not. No move may leave your general attacked, or the two generals facing each other on "
            .. "an open file.",
        "When a position stands for the third time, the moves between are judged by the Asian rules. A "
            .. "side that checked with every move loses, unless both did. Otherwise a side that chased "
            .. "one and the same piece with every move loses, unless both did. Anything else is a draw.",
        "A chase is a new threat to capture an unprotected piece, or a horse's or cannon's threat to a "
            .. "chariot even if it is protected. It is no chase when a general or a soldier threatens, "
            .. "when the victim is a soldier short of the river, or when the victim is of the same kind "
            .. "and could capture first.",
        "The game is also drawn by agreement, after sixty moves each without a capture, and when neither "
            .. "side has a piece that can cross the river.",
    },

    sides = { "Red", "Black" },
    board = { files = 9, ranks = 10, style = "points", river = 5, palace = "palace", hall = "courtyard" },
    zones = { palace = "d1-f3", home = "1-5", across = "6-10" },
    start = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR",

    pieces = {
        {
            letter = "K", name = "General", statue = "general", emblem = { "帥", "將" }, royal = true,
            description = "Moves and captures one point along a line, inside the palace.",
            moves = { { leap = "straight" } },
            zone = "palace",
        },
        {
            letter = "A", name = "Advisor", statue = "advisor", emblem = { "仕", "士" }, value = 200,
            description = "Moves and captures one point diagonally, inside the palace.",
            moves = { { leap = "diagonal" } },
            zone = "palace",
        },
        {
            letter = "B", also_read = "E",
            name = "Elephant", statue = "elephant", emblem = { "相", "象" }, value = 200,
            description = "Moves and captures exactly two points diagonally, if the point between is "
                .. "empty. Never crosses the river.",
            moves = { { leap = { 2, 2 }, blockable = true } },
            zone = "home",
        },
        {
            letter = "N", also_read = "H",
            name = "Horse", statue = "horse", emblem = { "傌", "馬" }, value = 420,
            description = "Moves and captures one point along a line, which must be empty, and then one "
                .. "diagonally outward.",
            moves = { { leap = { 1, 2 }, blockable = true } },
        },
        {
            letter = "R", name = "Chariot", statue = "chariot", emblem = { "俥", "車" }, value = 950,
            description = "Moves and captures any distance along a line.",
            moves = { { slide = "straight" } },
        },
        {
            letter = "C", name = "Cannon", statue = "cannon", emblem = { "炮", "砲" }, value = 450,
            description = "Moves any distance along a line. Captures only over exactly one piece, of "
                .. "either side.",
            moves = {
                { slide = "straight", only = "move" },
                { hop = "straight", only = "capture" },
            },
        },
        {
            letter = "P", name = "Soldier", statue = "soldier", emblem = { "兵", "卒" }, value = 100,
            description = "Moves and captures one point forward; past the river, also sideways.",
            moves = {
                { leap = "straight", heading = "forward" },
                { leap = "straight", heading = "sideways", from = "across" },
            },
            zone = "4-10",
        },
    },

    royals_may_face = false,
    stalemate = "loss",
    repetition = {
        ends = 3,
        perpetual_check = true,
        perpetual_chase = {
            never_by = "KP",
            spared = { P = "home" },
            even_protected = { N = "R", C = "R" },
        },
    },
    move_limit = { ends = 60 },
    insufficient = { harmless = "AB" },
}
