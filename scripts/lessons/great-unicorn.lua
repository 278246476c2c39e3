---@type Lesson
return {
    name = "The unicorn",
    summary = "A knight with one more leap.",
    course = "Great Chess", order = 310, variant = "great",
    steps = {
        {
            board = "Ee4",
            say = "Great Chess has a hundred squares and six new pieces. The unicorn can leap like a "
                .. "knight. Leap to f6.",
            play = "e4f6", mark = "f6",
            tip = "Two squares forward, and one to the right.",
            well = "That much you knew.",
        },
        {
            board = "Ee4 Pe5 Pe6 re7",
            say = "It can also leap exactly three squares in a straight line, over anything. Capture the "
                .. "rook.",
            play = "e4e7", mark = "e7",
            tip = "Click the unicorn, and then the rook.",
            well = "Exactly three: never two, never four.",
        },
        {
            board = "Ec3",
            say = "Use both kinds of leap to stop on all three rings.",
            piece = "c3", visit = "f3 g5 g8",
            well = "Twelve places to land, and nothing can block it.",
        },
    },
}
