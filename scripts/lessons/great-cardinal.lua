---@type Lesson
return {
    name = "The cardinal",
    summary = "Walks on a slant, captures straight.",
    course = "Great Chess", order = 325, variant = "great",
    steps = {
        {
            board = "Cc2",
            say = "The cardinal is the minister turned round. It moves like a bishop. Stop on both rings.",
            piece = "c2", visit = "f5 d7",
            well = "Diagonals for walking.",
        },
        {
            board = "Cc2 Pe4",
            say = "It too may pass one piece of your own. Walk through your pawn, to g6.",
            play = "c2g6", mark = "g6",
            tip = "Click the cardinal, and then the ring.",
            well = "So it can get out before your pawns have moved.",
        },
        {
            board = "Ce4 rh7 ne7",
            say = "It captures like a rook, passing nothing. Make a capture.",
            play = "e4e7",
            wrong = {
                e4h7 = "A cardinal only walks that way. It captures in a straight line.",
            },
            tip = "Look straight ahead.",
            well = "And it has changed colour, which no bishop can do.",
        },
    },
}
