-- The minister's gown, chain and book, in world units; and his head and sleeves, for a humanoid of size 1.

local S = require "parts.shapes"
local faces = require "parts.faces"
local tailor = require "parts.tailor"

local dress = {}

local front, back = S.half({ 0, 0, 0 }, { 0, 0, -1 }), S.half({ 0, 0, 0.02 }, { 0, 0, 1 })

local paunch = {
    { 0.01, 0.315, 0.29, z = -0.02 }, { 0.32, 0.27, 0.245, z = -0.005 }, { 0.64, 0.232, 0.215, z = 0.018 },
    { 0.8, 0.21, 0.185, z = 0.014 }, { 0.92, 0.2, 0.155 }, { 1, 0.19, 0.13 }, { 1.06, 0.145, 0.1 },
    { 1.1, 0.06, 0.06 },
}
local trunk = S.loft(paunch)

local function rosette(size)
    return S.lathe { { 0, -0.5 }, { 1, -0.5 }, { 1, 0.3 }, { 0.7, 0.42 }, { 0.55, 0.25 }, { 0, 0.25 } }
        :scale(size):flutes { count = 8, depth = size * 0.18 }:metal()
        :add(S.ball(size * 0.45):at(0, size * 0.2, 0)):turn(90)
end

-- It lies over the fur, and droops to a great medal before and a lesser one behind.
local function chainOfOffice()
    local plaque = S.box(0.046, 0.046, 0.02, 0.005):turn(0, 0, 45):metal()
    local list = {}
    for i, place in ipairs {
        { 15, 0.845 }, { 29, 0.875 }, { 41, 0.92 }, { 51, 0.97 }, { 62, 1.015 }, { 80, 1.04 }, { 102, 1.04 },
        { 120, 1.015 }, { 133, 0.975 }, { 148, 0.94 }, { 164, 0.917 },
    } do
        local link = i % 2 == 1 and plaque or rosette(0.03)
        list[i] = tailor.sew(paunch, link:at(0, 0, 0.036), place[1], place[2])
    end
    return S.union {
        S.union(list):mirror(), tailor.sew(paunch, rosette(0.03):at(0, 0, 0.03), 0, 0.835),
        tailor.sew(paunch, rosette(0.062):at(0, 0, 0.024), 0, 0.752),
        tailor.sew(paunch, rosette(0.042):at(0, 0, 0.036), 180, 0.9),
    }
end

local function keys()
    local key = S.union {
        S.torus(0.02, 0.008):turn(90):at(0, -0.02, 0), S.limb({ 0, -0.04, 0 }, { 0, -0.17, 0 }, 0.008),
        S.box(0.036, 0.014, 0.013):at(0.018, -0.16, 0):row(2, { 0, 0.026, 0 }),
    }
    return S.union { key:turn(0, 0, 14), key:turn(0, 0, 12):flip():at(0, 0, 0.008) }:metal()
end

-- A stencil for the tails that spot the fur.
local function ermine()
    local tail = S.extrude(S.symmetric { { 0, -0.026 }, { 0.012, -0.014 }, { 0, 0.022 } }, 0.3)
    local list = {}
    for i = 0, 5 do
        list[#list + 1] = tail:at(0.174 - i * 0.0095, 0.1 + i * 0.125, 0.25)
    end
    for _, place in ipairs { { 0, 0.8 }, { 0.058, 0.835 }, { 0.115, 0.815 }, { 0, 1 }, { 0.06, 1.02 } } do
        list[#list + 1] = tail:at(place[1], place[2], -0.2)
    end
    return S.union(list):mirror():metal()
end

---Faced with fur, and open over a buttoned coat and a sash.
function dress.gown()
    local opening = S.extrude(S.symmetric {
        { 0, -0.1 }, { 0.15, -0.1 }, { 0.115, 0.4 }, { 0.1, 0.68 }, { 0.06, 0.95 }, { 0.05, 1.2 }, { 0, 1.2 },
    }, 1):clip(front)
    local collar = S.extrude(S.symmetric {
        { 0, 0.745 }, { 0.14, 0.77 }, { 0.175, 0.86 }, { 0.17, 1.2 }, { 0, 1.2 },
    }, 1):clip(back)
    local lapels = S.extrude(S.symmetric {
        { 0, -0.1 }, { 0.215, -0.1 }, { 0.172, 0.4 }, { 0.155, 0.7 },
        { 0.17, 0.95 }, { 0.17, 1.2 }, { 0, 1.2 },
    }, 1):clip(front)
    local fur = trunk:grow(0.028):clip(lapels:add(collar), 0.016):carve(opening, 0.016)
        :emboss(ermine(), 0.005)
    local cloth = trunk:folds { count = 21, depth = 0.022, from = 0.95, to = 0.5, seed = 3 }
        :emboss(S.band(0.05, 0.09):add(S.band(0.115, 0.132)):metal(), 0.005):carve(opening)
    local coat = trunk:grow(-0.012):folds { count = 30, depth = 0.009, from = 0.58, to = 0.4 }
        :emboss(S.band(0.575, 0.625):metal(), 0.012):clip(opening:grow(0.02))
    return S.union {
        S.union { cloth, fur, coat }:clip(S.band(0.01, 1.11)), chainOfOffice(),
        tailor.sew(paunch, S.ball(0.013):row(4, { 0, 0.04, 0 }):at(0, -0.06, -0.008):metal(), 0, 0.95),
        tailor.sew(paunch, keys():at(0, 0.085, 0.008), -4, 0.5),
    }
end

---Bespectacled, in a ruff and a plumed bonnet.
function dress.head()
    local lens = S.torus(0.0195, 0.0036):turn(90, 10):at(0.029, 0.077, 0.084)
        :add(S.limb({ 0, 0.084, 0.087 }, { 0.011, 0.08, 0.087 }, 0.0034)):mirror():metal()
    local chins = S.ball(0.045, 0.02, 0.04):at(0, -0.008, 0.026)
    return S.union { faces.man { flesh = 1, nose = 1.15, brow = 0.008 }, faces.bob(0.03), lens, chins }
        :scale(1.1):at(0, 0.04, 0.008)
end

function dress.bonnet()
    local band = S.lathe {
        { 0, 0 }, { 0.078, 0 }, { 0.102, 0.006 }, { 0.1, 0.018 }, { 0.076, 0.026 }, { 0, 0.026 },
    }
    local crown = S.lathe(S.join({ { 0, 0.02 } }, S.curve({
        { 0.072, 0.02 }, { 0.112, 0.046 }, { 0.104, 0.072 }, { 0.05, 0.09 }, { 0, 0.088 },
    }, 3))):folds { count = 12, depth = 0.006, from = 0.095, to = 0.06 }
    local vane = S.extrude({
        { 0, 0 }, { 0.022, 0.05 }, { 0.03, 0.1 }, { 0.018, 0.098 },
        { 0.031, 0.135 }, { 0.02, 0.19 }, { 0, 0.23 },
        { -0.02, 0.19 }, { -0.03, 0.145 }, { -0.018, 0.125 }, { -0.03, 0.115 }, { -0.022, 0.05 },
    }, 0.018, 0.02, 0.007)
    local plume = vane:bend(-0.2):turn(0, -50):turn(-28, 0, 20):at(-0.088, 0.015, 0.035):metal()
    return S.union {
        band:metal(), crown, plume, S.ball(0.014):at(0, 0.09, 0):metal(),
        rosette(0.02):turn(0, -62):at(-0.094, 0.024, 0.046),
    }:scale(1, 1, 1.06):turn(-8, 0, -7):at(0, 0.175, 0.006)
end

function dress.ruff()
    return S.lathe { { 0, -0.02 }, { 0.132, -0.022 }, { 0.14, 0 }, { 0.132, 0.02 }, { 0, 0.006 } }
        :flutes { count = 22, depth = 0.012 }:turn(12):at(0, 0.296, 0.008)
end

---For `arm`: puffed and slashed.
function dress.puff()
    local puff = S.ball(0.084, 0.095, 0.086):folds { count = 9, depth = 0.008, wander = 0 }
    local panes = S.box(0.013, 0.13, 0.1):at(0, 0, 0.07):ring(9):metal()
    return S.union {
        puff:emboss(panes, 0.004):at(0.012, -0.04, 0), S.limb({ 0, -0.1, 0 }, { 0, -0.18, 0 }, 0.056, 0.048),
        S.torus(0.057, 0.014):at(0.004, -0.13, 0):metal(),
    }
end

function dress.sleeve()
    return S.union {
        S.limb({ 0, 0, 0 }, { 0, -0.13, 0 }, 0.05, 0.036):folds { count = 7, depth = 0.004 },
        S.torus(0.04, 0.019):rough { size = 0.016, depth = 0.004 }:at(0, -0.118, 0),
        S.lathe { { 0, -0.165 }, { 0.044, -0.168 }, { 0.03, -0.13 }, { 0, -0.13 } }
            :flutes { count = 10, depth = 0.006 },
    }
end

local leafWidth, leafHeight = 0.2, 0.31

---The left half of the book, hinged on the Y axis, with its page towards -Z.
---@param device Shape a stencil for what is on the page
local function half(device)
    local profile = S.join(
        S.curve({ { 0.002, -0.014 }, { 0.035, 0.003 }, { 0.1, 0 }, { leafWidth - 0.028, -0.008 } }, 3),
        { { leafWidth - 0.012, -0.04 }, { 0.002, -0.04 } }
    )
    local leaves = S.extrude(profile, leafHeight - 0.026):turn(-90)
        :emboss(device:clip(S.half({ 0, 0, 0.02 }, { 0, 0, 1 })), 0.004)
    local corners = S.box(0.09, 0.09, 0.2):turn(0, 0, 45):at(leafWidth, -leafHeight / 2, 0)
        :row(2, { 0, leafHeight, 0 }):metal()
    local board = S.box(leafWidth, leafHeight, 0.016, 0.003):at(leafWidth / 2, 0, 0.046)
        :emboss(corners, 0.004)
    return S.union { leaves, board, rosette(0.045):at(leafWidth / 2, 0, 0.052) }
end

---Its halves, a loose leaf and its spine, all lying open.
function dress.book()
    local lines = S.box(0.12, 0.011, 0.2):at(0.096, -0.11, 0):row(6, { 0, 0.03, 0 })
    local text = S.union {
        lines, S.box(0.044, 0.05, 0.2):at(0.134, 0.09, 0),
        S.box(0.064, 0.011, 0.2):at(0.068, 0.072, 0):row(2, { 0, 0.032, 0 }),
    }
    local triangle = S.extrude({ { 0, 0.058 }, { -0.05, -0.029 }, { 0.05, -0.029 } }, 0.3)
    local circle = S.lathe { { 0.054, -0.1 }, { 0.066, -0.1 }, { 0.066, 0.1 }, { 0.054, 0.1 } }:turn(90)
    local sigil = S.union {
        circle:add(triangle:carve(triangle:grow(-0.011))):at(0.096, 0.04, 0), lines:clip(S.band(-1, -0.04)),
    }
    local spine = S.cylinder(0.046, -leafHeight / 2, leafHeight / 2)
        :emboss(S.band(-0.11, -0.09):row(4, { 0, 0.067, 0 }):metal(), 0.005)
        :at(0, 0, 0.014):cut({ 0, 0, 0.016 }, { 0, 0, -1 })
    local ribbon = S.extrude({
        { -0.014, 0 }, { -0.014, -0.12 }, { 0, -0.1 }, { 0.014, -0.12 }, { 0.014, 0 },
    }, 0.009)
        :turn(-35):at(0, 0.01 - leafHeight / 2, 0.022):metal()
    return {
        left = half(text:metal()), right = half(sigil:metal()):flip(), spine = spine:add(ribbon),
        leaf = S.box(leafWidth - 0.03, leafHeight - 0.034, 0.009):at(leafWidth / 2 - 0.013, 0, 0.022),
    }
end

return dress
