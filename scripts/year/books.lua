-- Each subject has four Books, worth 5, 10, 15 and 20 points.

local shelves = {
    { "Potions", "Stirring for Beginners", "Magical Drafts and Potions", "When Cauldrons Melt",
        "The Patient Poisoner's Antidotes" },
    { "Herbology", "Pots, and What Bites in Them", "A Year in the Greenhouse", "Roots That Scream",
        "The Moonlit Herbal" },
    { "Defence Against the Dark Arts", "Duck First", "Things Under the Stairs", "Shields and Their Cracks",
        "A Duellist's Last Resort" },
    { "Charms", "Wrist and Word", "Lighter Than Feathers", "Locks, Lamps and Laughter",
        "The Unspoken Charm" },
    { "Transfiguration", "From Match to Needle", "Teapots With Tails", "Where Vanished Things Go",
        "On Becoming a Cat" },
    { "History of Magic", "Dates to Doze By", "Nine Goblin Quarrels", "The Founders at Table",
        "A Thousand Years of Staircases" },
}

local books = {}
for _, shelf in ipairs(shelves) do
    for grade = 1, 4 do
        books[#books + 1] = { name = shelf[grade + 1], subject = shelf[1], points = 5 * grade }
    end
end

return { books = books }
