---@type Lesson
return {
    name = "The cards",
    summary = "The castle warns you before it strikes.",
    course = "Magic", order = 410, variant = "hogwarts",
    steps = {
        {
            fen = "4k3/7p/8/3n4/3N4/8/8/R3K3 b - - 0 5", card = "troll", before = "h6",
            say = "After every fifth move, the castle turns a card. A troll is coming to the two starred "
                .. "squares, in two moves! Save your knight: jump to f3.",
            play = "Nf3 h5", mark = "f3",
            tip = "Your knight stands on a star. Move it to the ring.",
            well = "Safe. A card always treats both sides alike, but Black has not noticed.",
        },
        {
            say = "The card’s number counts down the moves. Only one is left. Move your rook to a7, and "
                .. "watch.",
            play = "Ra7 h4", mark = "a7",
            wrong = {
                Nd4 = "Not back onto the star!",
            },
            tip = "The rook on a1, up to the ring.",
            well = "A card strikes whatever stands there at the time. Only kings are never touched.",
        },
        {
            fen = "4k3/8/8/8/8/3P4/8/4K3 b - - 0 5", card = "engorgement", before = "Kf7",
            say = "Some cards are gifts. This one makes a pawn grow into a knight. Step your pawn onto the "
                .. "star on d4. Then wait, with a king’s step to e2.",
            play = "d4 Kg7 Ke2 Kh7", mark = "d4 e2",
            tip = "First the pawn to d4. Then the king to e2.",
            well = "Read each card, and ask: do I want to be on the star, or off it?",
        },
    },
}
