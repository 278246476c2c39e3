---@type Lesson
return {
    name = "The king",
    summary = "Slow, and the one you must never lose.",
    course = "Chess", order = 125,
    steps = {
        {
            board = "Ke2 kb8 pb7",
            say = "The king takes one step at a time, in any direction. Walk him over all three rings.",
            piece = "e2", visit = "e3 f4 g4",
            well = "Slow and steady. The whole game is about him: trap the other king, and you win.",
        },
        {
            board = "Ke3 kh8 rd8",
            say = "A king may never step where he could be captured. The black rook watches the marked "
                .. "squares. Take a safe step.",
            goal = "move", danger = "d2 d3 d4",
            well = "Safe! The board will never let you step into danger by mistake.",
        },
        {
            board = "Ke4 kh8 pd4 pf4 rf8",
            say = "The king can capture too, but only a piece that nobody guards. Which pawn is safe to "
                .. "take?",
            play = "Kxd4",
            wrong = {
                e4f4 = "The rook on f8 guards that pawn, so your king may not take it.",
            },
            tip = "Take the pawn that the rook does not guard.",
            well = "Yes: nobody was guarding that one.",
        },
    },
}
