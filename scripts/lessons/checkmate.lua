---@type Lesson
return {
    name = "Checkmate",
    summary = "How a game is won.",
    course = "Chess", order = 155,
    steps = {
        {
            board = "Kg1 Ra1 kg8 pf7 pg7 ph7",
            say = "A check with no way out is checkmate, and it wins the game. This king is shut in by his "
                .. "own pawns. Give mate!",
            goal = "mate", mark = "a8",
            tip = "Take the rook all the way to the far row.",
            well = "Checkmate! He cannot move, block or capture.",
        },
        {
            board = "Kf6 Qa7 kg8",
            say = "A queen can give mate from right beside the king, if she has a guard. Find the square.",
            goal = "mate",
            tip = "Put her between the two kings, where yours guards her.",
            well = "He cannot take her, because your king is watching.",
        },
        {
            board = "Kh1 Ra5 Rb6 ke7",
            say = "Two rooks climb like a ladder. One guards a row while the other gives check. Mate in two "
                .. "moves.",
            play = "Ra7+ Ke8 Rb8#",
            tip = "Move the rook that is further back, and let the other stand guard.",
            well = "He has run out of board.",
        },
        {
            fen = "r1bqkb1r/pppp1ppp/2n2n2/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR w KQkq - 4 4",
            say = "Mate can come early! Your queen and your bishop both attack one pawn beside the king. "
                .. "Give mate.",
            goal = "mate",
            tip = "Look at f7. Which piece should go there?",
            well = "That is Scholar’s Mate. Watch out that nobody does it to you!",
        },
        {
            board = "Kg1 Pg2 Ng5 kh8 rg8 pg7 ph7",
            say = "This king is buried among his own pieces. Find the mate.",
            goal = "mate",
            tip = "Only a knight can reach over them.",
            well = "That one is called a smothered mate.",
        },
    },
}
