-- "Das Große Schach 10x10". A line marked "ruling" is our decision, not the inventor's.

---@type Variant
return {
    name = "Great Chess",
    summary = "Sixty pieces on a hundred squares, with six new kinds.",
    notes = {
        "Every rule of chess holds, unless this page changes it. A capturing piece always ends on its "
            .. "victim's square. Hammers and arrows attack beside their paths, so a check can be blocked, "
            .. "and a piece pinned, on a line that the king does not stand on.",
        "The inventor's rules: the board; eight classical officers, two of each new kind and ten pawns "
            .. "a side, the pawns on the third rank; how the unicorn, eagle, minister and cardinal move "
            .. "and capture; that the hammer and the arrow capture beside their paths; and castling.",
        "Castling: the king moves up to the rook, and the rook jumps over it. The king ends on file i "
            .. "and the rook on h, or the king on b and the rook on c. The conditions are those of chess.",
        "Our rulings, where the inventor's diagrams were not to be had: the order of the officers; "
            .. "exactly which squares the hammer attacks; the letter W for the arrow, whose printed "
            .. "letter is P; a pawn may step two squares from its starting rank and be taken en passant; "
            .. "it promotes on the last rank only, to any officer; and any new piece is enough to mate with.",
    },
    based_on = "chess",

    board = { files = 10, ranks = 10 },
    start = "ecwhmmhwce/ranbqkbnar/pppppppppp/10/10/10/10/PPPPPPPPPP/RANBQKBNAR/ECWHMMHWCE", -- ruling

    pieces = {
        { letter = "Q", value = 1050 },
        { letter = "R", value = 560 },
        { letter = "B", value = 370 },
        { letter = "N", value = 300 },
        {
            letter = "P",
            double_step = "3", -- ruling
            en_passant = true, -- ruling
            promotion = { zone = "last", to = "QRBNEAMCHW" }, -- ruling
        },
        {
            letter = "E", name = "Unicorn", statue = "unicorn", emblem = "✦", value = 480,
            description = "Leaps as a knight, or exactly three squares along a rank or a file, to move "
                .. "or capture.",
            moves = { { leap = { 1, 2 } }, { leap = { 0, 3 } } },
        },
        {
            letter = "A", name = "Eagle", statue = "eagle", emblem = "⚜", value = 560,
            description = "Leaps three squares one way and one or two across, to move or capture.",
            moves = { { leap = { 1, 3 } }, { leap = { 2, 3 } } },
        },
        {
            letter = "M", name = "Minister", statue = "minister", emblem = "⚖", value = 460,
            description = "Moves as a rook, and may pass over one piece of its own side. Captures as a "
                .. "bishop, passing over nothing.",
            moves = {
                { pass = "straight", only = "move" },
                { slide = "diagonal", only = "capture" },
            },
        },
        {
            letter = "C", name = "Cardinal", statue = "cardinal", emblem = "☨", value = 500,
            description = "Moves as a bishop, and may pass over one piece of its own side. Captures as a "
                .. "rook, passing over nothing.",
            moves = {
                { pass = "diagonal", only = "move" },
                { slide = "straight", only = "capture" },
            },
        },
        {
            letter = "H", name = "Hammer", statue = "hammer", emblem = "⚒", value = 620,
            description = "Moves as a rook. Captures on the squares to the left and right of any empty "
                .. "square that it could move to, never on its own rank or file.",
            moves = {
                { slide = "straight", only = "move" },
                { flank = "straight", only = "capture" }, -- ruling
            },
        },
        {
            letter = "W", -- ruling
            name = "Arrow", statue = "arrow", emblem = "➶", value = 430,
            description = "Moves as a bishop. Captures one square onward, along the rank or the file, "
                .. "from any empty square that it could move to, never on its own diagonals.",
            moves = {
                { slide = "diagonal", only = "move" },
                { flank = "diagonal", only = "capture" },
            },
        },
    },

    castling = {
        short = { king = "i", rook = "h" },
        long = { king = "b", rook = "c" },
    },
    insufficient = { alone = "N", one_colour = "B" }, -- ruling
}
