-- Signature duels of the six classical statues.

---@type Sketch[]
return {
    {
        id = "after-you", title = "After You", attacker = "pawn", victim = "pawn", apart = 1.15,
        beats = {
            { attacker = "pose", bow = 40, nod = 15, shot = "close" },
            { attacker = "pose", seconds = 0.3 },
            { victim = "pose", bow = 50, nod = 20, with = 0 },
            { victim = "pose", seconds = 0.3 },
            { attacker = "pose", bow = 20, seconds = 0.2, with = 0 },
            { attacker = "pose", seconds = 0.2 },
            { victim = "pose", bow = 60, nod = 30, with = 0, seconds = 0.5 },
            { attacker = "pose", look = 65, seconds = 0.3, shot = "victor", on = "attacker" },
            { attacker = "pose", look = -65 },
            { attacker = "strike", attack = 2, speed = 1.5, shot = "close" },
        },
    },
    {
        id = "one-loose-brick", title = "One Loose Brick", attacker = "pawn", victim = "rook",
        beats = {
            { attacker = "strike", lands = "rings", speed = 1.4, shot = "close" },
            { victim = "wait", clip = "victory", seconds = 0.9, shot = "shoulder" },
            { attacker = "turn", by = 170, with = 0.3, seconds = 0.5 },
            { attacker = "pose", bow = 25, nod = 30, seconds = 0.3, shot = "wide" },
            { victim = "tremble", cracks = 0.7, seconds = 0.5, sound = "wake", effect = "chips", with = 0 },
            { victim = "tip", to = 80, seconds = 0.8, sound = "grind" },
            { victim = "crumble" },
            { attacker = "hop", height = 0.3, with = 0.05, seconds = 0.3 },
            { attacker = "face", seconds = 0.25 },
        },
    },
    {
        id = "beginners-luck", title = "Beginner's Luck", attacker = "pawn", victim = "queen",
        apart = 1.6, slow = true,
        beats = {
            { attacker = "pose", nod = -30, bow = -15, shot = "shoulder" },
            { attacker = "tremble", seconds = 0.5, sound = "chain" },
            { victim = "strike", attack = 2, lands = "returned", shot = "wide" },
            { attacker = "pose", look = 60, seconds = 0.3, shot = "victor", on = "attacker" },
            { attacker = "hop", height = 0.25, clip = "victory", seconds = 0.7 },
        },
    },
    {
        id = "the-joust", title = "The Joust", attacker = "knight", victim = "knight", apart = 2, slow = true,
        beats = {
            { attacker = "wait", clip = "victory", seconds = 0.8 },
            { victim = "wait", clip = "victory", seconds = 0.8, with = 0.1 },
            { attacker = "strike", lands = "parried", speed = 1.5, shot = "close" },
            { victim = "strike", lands = "parried", speed = 1.6 },
            { attacker = "strike", attack = 2, speed = 1.2 },
        },
    },
    {
        id = "behind-you", title = "Behind You", attacker = "knight", victim = "rook", apart = 1.25,
        beats = {
            { victim = "wait", clip = "strike", seconds = 1.1 },
            { attacker = "vault", to = 1.2, seconds = 0.75, with = 0.05 },
            { victim = "pose", look = 60, bow = 12, seconds = 0.35, shot = "close" },
            { victim = "pose", look = -60, bow = 12, seconds = 0.45 },
            { attacker = "strike", speed = 1.2 },
        },
    },
    {
        id = "mind-the-step", title = "Mind the Step", attacker = "knight", victim = "pawn", apart = 1.3,
        beats = {
            { victim = "strike", lands = "misses", speed = 1.3, shot = "close" },
            { attacker = "stomp", seconds = 0.7, shot = "wide" },
            { attacker = "wait", clip = "victory", seconds = 1 },
        },
    },
    {
        id = "schism", title = "Schism", attacker = "bishop", victim = "bishop", apart = 2.8, slow = true,
        beats = {
            { attacker = "beam", attack = 2, reach = 0.5, seconds = 1.3 },
            { victim = "beam", attack = 2, reach = 0.5, seconds = 1.3, blow = "lightning", with = 0 },
            { victim = "tremble", cracks = 0.5, seconds = 0.3, shot = "shoulder" },
            { victim = "wait", clip = "react", with = 0.3 },
            { attacker = "strike", attack = 2, speed = 1.3, shot = "close" },
        },
    },
    {
        id = "last-rites", title = "Last Rites", attacker = "bishop", victim = "pawn", apart = 1.3,
        beats = {
            { attacker = "wait", clip = "victory", up_to = 0.5, seconds = 0.6, sound = "cast" },
            { victim = "pose", bow = -20, nod = -35, with = 0.2, effect = "gather" },
            { victim = "rise", by = 1.5, seconds = 1.3, sound = "promote", effect = "motes" },
            { attacker = "turn", by = 120, clip = "victory", from = 0.5, seconds = 0.5, shot = "wide" },
            { victim = "pose", bow = 25, nod = 40, seconds = 0.35 },
            { victim = "drop", seconds = 0.45, sound = "swing" },
            { victim = "crumble" },
            { attacker = "pose", bow = 20, nod = 25, with = 0.1, seconds = 0.5 },
        },
    },
    {
        id = "tremor", title = "Tremor", attacker = "rook", victim = "pawn", apart = 1.3,
        beats = {
            { attacker = "hop", height = 0.15, seconds = 0.35 },
            { victim = "hop", height = 0.25, seconds = 0.35 },
            { attacker = "hop", height = 0.35, seconds = 0.45 },
            { victim = "hop", height = 0.7, clip = "guard", seconds = 0.55, effect = "dust" },
            { attacker = "hop", height = 0.7, clip = "guard", seconds = 0.6, shot = "wide" },
            { victim = "hop", height = 1.7, clip = "react", seconds = 0.9, effect = "dust" },
            { attacker = "pose", bow = -20, nod = -30, with = 0 },
            { victim = "crumble" },
        },
    },
    {
        id = "return-to-sender", title = "Return to Sender", attacker = "rook", victim = "rook",
        apart = 2.2, slow = true,
        beats = {
            { victim = "strike", attack = 2, lands = "parried", speed = 1.3, shot = "shoulder" },
            { victim = "strike", attack = 2, lands = "returned", shot = "wide" },
            { attacker = "wait", clip = "victory", seconds = 1, shot = "victor", on = "attacker" },
        },
    },
    {
        id = "room-for-one", title = "Room for One", attacker = "queen", victim = "queen", slow = true,
        beats = {
            { attacker = "strike", lands = "parried", speed = 1.7, shot = "close" },
            { victim = "strike", lands = "parried", speed = 1.9 },
            { attacker = "strike", lands = "staggers", speed = 1.9, shot = "shoulder" },
            { attacker = "step", to = 1.7, seconds = 0.4, with = 0.6 },
            { attacker = "strike", attack = 2, speed = 1.3, shot = "close" },
        },
    },
    {
        id = "one-cut", title = "One Cut", attacker = "queen", victim = "knight", apart = 1.3,
        beats = {
            { attacker = "strike", lands = "late", speed = 2.2, shot = "close" },
            { attacker = "turn", by = 180, seconds = 0.7, shot = "wide" },
            { victim = "pose", nod = 30, bow = 15, with = 0.1 },
            { victim = "wait", clip = "victory", up_to = 0.5, seconds = 0.7 },
            { victim = "tremble", cracks = 0.6, seconds = 0.3, sound = "wake" },
            { victim = "crumble" },
        },
    },
    {
        id = "beneath-notice", title = "Beneath Notice", attacker = "queen", victim = "pawn", apart = 1.5,
        beats = {
            { victim = "hop", height = 0.2, clip = "victory", seconds = 0.7, shot = "shoulder" },
            { attacker = "turn", by = 130, with = 0.2, seconds = 0.6 },
            {
                attacker = "wait", clip = "victory", up_to = 0.5, seconds = 0.6,
                sound = "cast", shot = "wide",
            },
            { victim = "pose", bow = -25, nod = -40, effect = "gather" },
            { attacker = "smite", blow = "lightning" },
            { attacker = "wait", clip = "victory", from = 0.5, seconds = 0.6 },
        },
    },
    {
        id = "the-accolade", title = "The Accolade", attacker = "king", victim = "pawn", apart = 1.15,
        beats = {
            { victim = "pose", bow = 40, nod = 25, shot = "close" },
            { attacker = "strike", lands = "rings", speed = 0.6 },
            { victim = "hop", height = 0.15, clip = "victory", seconds = 0.8, sound = "promote",
              effect = "motes", shot = "wide" },
            { victim = "tremble", cracks = 0.9, seconds = 0.45, sound = "wake" },
            { victim = "crumble", blow = "cut" },
            { attacker = "pose", look = 70, with = 0.3, shot = "victor", on = "attacker" },
            { attacker = "pose", look = -70, seconds = 0.5 },
        },
    },
    {
        id = "heavy-is-the-sword", title = "Heavy Is the Sword", attacker = "king", victim = "queen",
        slow = true,
        beats = {
            { attacker = "strike", attack = 2, lands = "misses", shot = "close" },
            { attacker = "turn", by = 720, clip = "strike2", from = 0.5, up_to = 0.55, seconds = 1.1,
              sound = "swing", shot = "wide" },
            { victim = "wait", clip = "victory", seconds = 1, with = 0.1 },
            { attacker = "strike", attack = 2, speed = 2.2, shot = "close" },
        },
    },
}
