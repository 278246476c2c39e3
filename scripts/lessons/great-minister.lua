---@type Lesson
return {
    name = "The minister",
    summary = "Walks straight, captures on a slant.",
    course = "Great Chess", order = 320, variant = "great",
    steps = {
        {
            board = "Mc2",
            say = "The minister moves like a rook. Stop on both rings.",
            piece = "c2", visit = "c6 g6",
            well = "Straight lines for walking.",
        },
        {
            board = "Me2 Pe4",
            say = "It may pass one piece of your own on its way. Walk through your pawn, to e7.",
            play = "e2e7", mark = "e7",
            tip = "Click the minister, and then the ring.",
            well = "One of your own, but never two, and never an enemy.",
        },
        {
            board = "Me4 re7 nh7",
            say = "But it captures like a bishop. Make a capture.",
            play = "e4h7",
            wrong = {
                e4e7 = "A minister only walks that way. It captures on a slant.",
            },
            tip = "Look along the diagonals.",
            well = "Like a giant pawn: straight to walk, slanting to capture.",
        },
        {
            board = "Mc3 Pd4 rg7",
            say = "When it captures, it passes nothing. Walk to a better square, and then take the rook.",
            piece = "c3", visit = "g7",
            wrong = {
                c3g7 = "Your pawn is in the way, and a capture may not pass it.",
            },
            well = "You found a clear diagonal.",
        },
    },
}
