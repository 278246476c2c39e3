---@type Lesson
return {
    name = "Your first game",
    summary = "Four good moves to begin with.",
    course = "Chess", order = 175,
    steps = {
        {
            board = "start",
            say = "This is how every game begins. White moves first, and then you take turns. Put a pawn in "
                .. "the middle, on e4.",
            play = "e4", mark = "e4",
            tip = "The pawn in front of your king, two steps.",
            well = "The middle is the best place, and now your queen and a bishop can get out.",
        },
        {
            before = "e5",
            say = "Next, wake up your pieces. Jump a knight to f3.",
            play = "Nf3", mark = "f3",
            wrong = {
                Nh3 = "At the edge, a knight reaches only half as many squares. Try f3.",
            },
            tip = "The knight on g1.",
            well = "It already attacks the pawn on e5.",
        },
        {
            before = "Nc6",
            say = "Black has guarded the pawn. Bring a bishop out to c4.",
            play = "Bc4", mark = "c4",
            wrong = {
                ["Nxe5 Nxe5"] = "That pawn has a guard now. You gave 3 points for 1.",
            },
            tip = "The bishop on f1.",
            well = "Now nothing stands between your king and your rook.",
        },
        {
            before = "Bc5",
            say = "Make your king safe: castle.",
            play = "O-O", mark = "g1",
            tip = "Click the king, and then g1.",
            well = "Middle, pieces, king. You are ready to play! Level 1 is a kind first opponent.",
        },
    },
}
