-- The queen's armour, robes and glaive. Unless it names a bone, a piece is in world units, with the floor
-- at y = 0.

local S = require "parts.shapes"

local regalia = {}

local front = S.half({ 0, 0, 0 }, { 0, 0, -1 })

local function chevron(y, rise, width)
    return S.extrude(S.symmetric {
        { 0, y }, { 0.3, y + rise }, { 0.3, y + rise + width }, { 0, y + width },
    }, 1)
end

function regalia.bodice()
    local trunk = S.loft {
        { 0.76, 0.1, 0.085 },
        { 0.85, 0.072, 0.062, square = -0.1 },
        { 0.94, 0.086, 0.068, z = 0.004, square = -0.15 },
        { 1.02, 0.108, 0.072, z = 0.004 },
        { 1.08, 0.124, 0.056, square = 0.2 },
        { 1.125, 0.056, 0.044 },
        { 1.15, 0.038, 0.04 },
        { 1.21, 0.034, 0.038 },
    }
    local breast = S.ball(0.038, 0.034, 0.04):at(0.046, 1.005, 0.05):mirror()
    local yoke = S.extrude(S.symmetric {
        { 0, 1.01 }, { 0.04, 1.06 }, { 0.11, 1.1 }, { 0.11, 1.135 }, { 0, 1.135 },
    }, 1)
    local plates = trunk:add(breast, 0.03)
    for i = 0, 2 do
        plates = plates:emboss(chevron(0.815 + i * 0.045, 0.16, 0.5):clip(S.band(0, 1.1)), 0.007)
    end
    local trim = S.union { yoke, S.band(1.148, 1.16), S.box(0.014, 0.2, 0.4):at(0, 0.87, 0.2) }
    return plates:emboss(trim:metal(), 0.006):add(S.ball(0.016, 0.024, 0.014):at(0, 1.062, 0.092))
end

---A fan of blades that stands behind the head.
function regalia.collar()
    local blades = {}
    for i = 0, 4 do
        local length = 0.34 - i * 0.014
        local outline = S.symmetric {
            { 0, 0.02 }, { 0.016, 0.02 }, { 0.046, length * 0.68 },
            { 0.02, length * 0.72 }, { 0, length * 0.86 },
        }
        local rib = S.tube({
            { 0, 0.03, 0, 0.009 }, { 0, length * 0.82, 0, 0.0115 }, { 0, length + 0.02, 0, 0.003 },
        }, 1)
        local web = S.extrude(outline, 0.01)
        blades[i + 1] = rib:metal():add(web):turn(0, 0, -i * 16)
    end
    local boss = S.torus(0.03, 0.012):metal():add(S.ball(0.026, 0.02, 0.026)):turn(90):at(0, 0.025, -0.014)
    return S.union(blades):mirror():add(boss):turn(0, 0, 90):bend(0.42):turn(0, 0, -90)
        :turn(-27):at(0, 1.08, -0.085)
end

local skirt = S.loft {
    { 0, 0.28, 0.265 },
    { 0.22, 0.205, 0.2 },
    { 0.52, 0.162, 0.142 },
    { 0.71, 0.138, 0.112 },
    { 0.84, 0.074, 0.064 },
}

---An overskirt that parts on a pleated one.
function regalia.gown()
    local parting = S.extrude(S.symmetric(S.join(
        { { 0, -0.1 } }, S.curve({ { 0.2, -0.1 }, { 0.115, 0.2 }, { 0.055, 0.5 }, { 0, 0.78 } }, 3)
    )), 1):clip(front)
    local border = parting:grow(0.03):clip(front)
    local over = skirt:folds { count = 13, depth = 0.026, from = 0.78, to = 0.2, wander = 0.8, seed = 3 }
        :emboss(S.band(-0.1, 0.055):metal(), 0.005)
    local under = skirt:grow(-0.016):folds { count = 36, depth = 0.012, from = 0.8, to = 0.3 }
    return S.union {
        over:carve(border):add(skirt:grow(0.012):clip(border):metal()):carve(parting),
        under:clip(parting:grow(0.02)),
    }:clip(S.band(0.01, 0.84))
end

---Pointed plates over the hips, and a girdle with a pendant.
function regalia.tassets()
    local half = S.curve({ { 0, 0.53 }, { 0.056, 0.61 }, { 0.07, 0.71 }, { 0.038, 0.8 } }, 2)
    local leaf = S.extrude(S.symmetric(S.join(half, { { 0, 0.8 } })), 0.3):at(0, 0, 0.16)
    local rim = S.band(0, 1):carve(leaf:grow(-0.01):at(0, 0.003, 0)):metal()
    local plates = S.loft { { 0.53, 0.187, 0.167 }, { 0.72, 0.157, 0.131 }, { 0.84, 0.08, 0.07 } }
        :emboss(rim:ring(6):turn(0, 30), 0.004):clip(leaf:ring(6):turn(0, 30))
    local girdle = skirt:grow(0.017):clip(chevron(0.75, 0.17, 0.2)):clip(S.band(0.7, 0.835))
        :emboss(chevron(0.74, 0.17, 0.038):metal(), 0.005)
    local lozenge = S.extrude(S.symmetric { { 0, -0.04 }, { 0.026, 0 }, { 0, 0.034 } }, 0.024, 0.012)
    return S.union { plates, girdle, lozenge:turn(-22):at(0, 0.755, 0.13):metal() }
end

---It falls from between the shoulders to a train, with tongues of flame up from the hem.
function regalia.mantle()
    local fall = S.loft {
        { 0, 0.35, 0.315, z = -0.075 },
        { 0.24, 0.275, 0.235, z = -0.06 },
        { 0.6, 0.205, 0.16, z = -0.045 },
        { 0.9, 0.15, 0.105, z = -0.03 },
        { 1.06, 0.145, 0.082, z = -0.012, square = 0.3 },
        { 1.12, 0.1, 0.058, z = -0.01 },
    }
    local edge = S.half({ 0, 1.1, -0.03 }, { 0, 0, 1 })
    local flame = S.extrude(S.symmetric {
        { 0, 0.04 }, { 0.07, 0.04 }, { 0.036, 0.14 }, { 0, 0.27 },
    }, 0.4):at(0, 0, 0.3)
    local trim = S.union {
        S.band(-0.1, 0.075), S.half({ 0, 1.1, -0.056 }, { 0, 0, -1 }), flame:ring(12):at(0, 0, -0.07),
    }
    local cloth = fall:at(0, 0, 0.05):folds {
        count = 17, depth = 0.026, from = 1.12, to = 0.45, seed = 5,
    }:at(0, 0, -0.05)
    return cloth:shell(0.018):emboss(trim:metal(), 0.007):clip(edge):clip(S.band(0.008, 1.115))
end

-- A shoulder plate that sweeps up to a point.
local function plate(size, y, sweep)
    local dome = S.ball(0.056, 0.04, 0.054)
        :add(S.limb({ 0.02, 0.004, 0 }, { 0.098, 0.03, 0 }, 0.03, 0.003), 0.02)
        :emboss(S.band(-0.03, -0.002):metal(), 0.004)
    return dome:cut({ 0, -0.014, 0 }, { 0, -1, 0 }):scale(size):turn(0, 0, sweep):at(0.006, y, 0)
end

---For `shoulder`, at size 1.
function regalia.pauldron()
    return plate(1.05, 0.018, 2):add(plate(0.9, -0.014, -14))
end

---For `arm`, at size 1: the lowest plate, over a wreathed sleeve.
function regalia.sleeve()
    local cloth = S.limb({ 0, -0.01, 0 }, { 0, -0.18, 0 }, 0.036, 0.028):flutes { count = 7, depth = 0.005 }
    return S.union { plate(0.76, -0.044, -28), cloth:twist(500), S.cylinder(0.033, -0.152, -0.138):metal() }
end

---For `forearm`, at size 1: a spur at the elbow, and a pointed cuff.
function regalia.vambrace()
    local cop = S.ball(0.032):add(S.limb({ 0, -0.005, -0.01 }, { 0, 0.03, -0.068 }, 0.022, 0.003), 0.012)
    local cuff = S.loft { { -0.15, 0.024, 0.026 }, { -0.09, 0.031, 0.034 }, { -0.01, 0.042, 0.047 } }
    local slant = { 0, 1, 0.6 }
    local trim = S.band(-0.2, 0):carve(S.half({ 0, -0.058, 0 }, slant)):add(S.band(-0.15, -0.136)):metal()
    return S.union {
        cop, cuff:emboss(trim, 0.004):cut({ 0, -0.042, 0 }, slant),
        S.limb({ 0, 0, 0 }, { 0, -0.1, 0 }, 0.027),
    }
end

---Where the glaive's edge bites.
regalia.edge = { 0.085, 1.33 }

function regalia.glaive()
    local outline = S.join(
        { { -0.02, 1.1 }, { 0.024, 1.1 }, { 0.04, 1.135 }, { 0.085, 1.12 }, { 0.066, 1.18 } },
        S.curve({ { 0.074, 1.22 }, regalia.edge, { 0.052, 1.45 }, { -0.035, 1.56 } }, 4),
        S.curve({ { -0.014, 1.46 }, { -0.012, 1.36 }, { -0.034, 1.29 } }, 3),
        { { -0.098, 1.32 }, { -0.066, 1.245 }, { -0.026, 1.21 } }
    )
    local bolt = {
        { 0.03, 1.42 }, { 0.008, 1.29 }, { 0.026, 1.3 }, { 0.008, 1.17 }, { 0.05, 1.33 }, { 0.03, 1.318 },
    }
    local blade = S.extrude(outline, 0.024, 0.022, 0.007):emboss(S.extrude(bolt, 0.1):grow(0.002), -0.005)
    local socket = S.lathe {
        { 0, 0.99 }, { 0.018, 0.99 }, { 0.026, 1.005 }, { 0.019, 1.02 }, { 0.022, 1.06 }, { 0.038, 1.085 },
        { 0.022, 1.11 }, { 0, 1.14 },
    }
    local spike = S.lathe {
        { 0, 0 }, { 0.004, 0 }, { 0.026, 0.1 }, { 0.016, 0.12 }, { 0.022, 0.14 }, { 0, 0.15 },
    }
    local ring = S.torus(0.015, 0.007):at(0, 0.4, 0):row(2, { 0, 0.03, 0 })
    return S.union { blade, socket, spike, ring }:metal():add(S.cylinder(0.0155, 0.12, 1.02))
end

return regalia
