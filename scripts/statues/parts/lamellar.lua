-- Armour of small laced plates over a quilted coat, for a humanoid of size 1. Each piece has its origin at
-- its bone, and is for the left side.

local S = require "parts.shapes"

local lamellar = {}

---Covers a shape that stands round the Y axis with lapped rows of plates.
---@param shape Shape
---@param count integer plates in a row
---@param size number the height of a row
function lamellar.plated(shape, count, size)
    local joints = S.box(0.007, 3, 0.6):at(0, 0, 0.33):ring(count)
    return shape:lames { size = size, depth = size * 0.19 }:emboss(joints, -0.005)
end

---For `chest`: plates up to a smooth yoke, and a scarf.
---@param bearded? boolean leaves out the scarf's knot
function lamellar.cuirass(bearded)
    local trunk = S.loft {
        { -0.05, 0.112, 0.088, square = 0.2 },
        { 0.03, 0.122, 0.096, square = 0.25 },
        { 0.125, 0.15, 0.112, z = 0.004, square = 0.35 },
        { 0.19, 0.158, 0.104, square = 0.4 },
        { 0.24, 0.13, 0.078, z = -0.006 },
        { 0.27, 0.06, 0.05 },
    }
    local straps = S.box(0.036, 0.2, 0.5):at(0.092, 0.26, 0):mirror():add(S.band(0.16, 0.18)):metal()
    local roll = S.torus(0.066, 0.024):scale(1.05, 1, 1):turn(16):at(0, 0.262, 0.006)
    local tail = S.limb({ 0, 0.232, 0.098 }, { 0.04, 0.178, 0.126 }, 0.011, 0.017)
    return S.union {
        lamellar.plated(trunk, 18, 0.042):clip(S.band(-0.06, 0.166)),
        trunk:grow(0.003):emboss(straps, 0.006):clip(S.band(0.16, 0.3)),
        bearded and roll or S.union { roll, tail:mirror(), S.ball(0.02):at(0, 0.234, 0.094) },
    }
end

---A lion's mask of radius 1 that faces +Z.
function lamellar.beast()
    local brow = S.tube({
        { 0.1, 0.2, 0.48, 0.13 }, { 0.45, 0.45, 0.38, 0.15 }, { 0.8, 0.55, 0.15, 0.09 },
    }, 2)
    local fang = S.limb({ 0.3, -0.35, 0.5 }, { 0.27, -0.72, 0.46 }, 0.11, 0.04)
    local mane = S.extrude({ { -0.3, 0.7 }, { 0.3, 0.7 }, { 0, 1.3 } }, 0.24, 0.1, 0.12):turn(90):ring(10)
        :turn(-90)
    return S.ball(0.92, 0.92, 0.45)
        :carve(S.ball(0.52, 0.24, 0.5):at(0, -0.56, 0.45):add(S.ball(0.24, 0.17, 0.22):at(0.42, 0.16, 0.45)))
        :add(S.union {
            brow, fang, S.ball(0.12):at(0.4, 0.16, 0.33), S.ball(0.3, 0.19, 0.24):at(0.24, -0.22, 0.44),
            S.ball(0.19, 0.14, 0.2):at(0, -0.03, 0.56), mane,
        }):mirror():metal()
end

---For `hips`: a belt with a plaque.
function lamellar.belt()
    local belt = S.loft { { 0.04, 0.138, 0.112, square = 0.25 }, { 0.088, 0.132, 0.108, square = 0.25 } }
    return belt:add(S.box(0.062, 0.056, 0.022, 0.006):at(0, 0.064, 0.11):metal())
end

---For `hips`: the skirts of the coat, and over them a plated flap on each thigh.
---@param fall number how far below the hips the plates end
function lamellar.skirt(fall)
    local flare = fall * 0.22
    local bell = S.loft {
        { -fall - 0.05, 0.16 + flare * 1.15, 0.118 + flare * 1.1, square = 0.2 },
        { -0.06, 0.16, 0.12, square = 0.25 }, { 0.06, 0.122, 0.098, square = 0.25 },
    }
    local slit = S.extrude(S.symmetric {
        { 0, 0.02 }, { 0.03, -fall * 0.5 }, { 0.075, -fall }, { 0, -fall },
    }, 1)
    local away = slit:add(S.band(-1, -fall + 0.001))
    local edging = away:grow(0.02)
    local flaps = lamellar.plated(bell:grow(0.004), 22, 0.048):carve(edging)
        :add(bell:grow(0.015):clip(edging:grow(0.002)):carve(away):metal())
    local coat = bell:grow(-0.008):folds { count = 16, depth = 0.008, from = 0, to = -fall }
    return coat:add(flaps):skin {
        { "hips", { 0, 0.08, 0 } }, { "thigh.L", { 0.13, -fall * 0.9, 0 } },
        { "thigh.R", { -0.13, -fall * 0.9, 0 } },
    }
end

---For `shoulder`: a cape of plates.
function lamellar.shoulder()
    local cap = S.loft {
        { -0.1, 0.078, 0.084 }, { -0.02, 0.074, 0.08 }, { 0.03, 0.056, 0.066 }, { 0.056, 0.015, 0.025 },
    }
    return lamellar.plated(cap, 10, 0.04):add(S.loft {
        { -0.108, 0.087, 0.093 }, { -0.09, 0.087, 0.093 },
    }:metal())
        :cut({ -0.04, -0.03, 0 }, { -1, -0.45, 0 }):turn(0, 0, 16):at(0.004, 0.004, 0)
end

---For `arm`.
function lamellar.sleeve()
    return S.limb({ 0, -0.01, 0 }, { 0, -0.17, 0 }, 0.052, 0.054):folds { count = 7, depth = 0.005 }
        :twist(260)
end

---For `forearm`: the sleeve, gathered into a bracer.
function lamellar.bracer()
    local cuff = S.lathe { { 0, -0.16 }, { 0.033, -0.16 }, { 0.047, -0.06 }, { 0, -0.06 } }
    return S.limb({ 0, 0, 0 }, { 0, -0.04, 0 }, 0.053, 0.046):folds { count = 7, depth = 0.004 }
        :add(cuff:emboss(S.band(-0.078, -0.055):add(S.band(-0.15, -0.134)):metal(), 0.005))
end

---For `thigh`: wide trousers.
function lamellar.trousers()
    return S.limb({ 0, -0.06, 0 }, { 0, -0.235, 0 }, 0.062, 0.064):folds { count = 8, depth = 0.005 }
end

---For `shin`: the trousers, bound below the knee.
function lamellar.legging()
    local calf = S.loft {
        { -0.25, 0.044, 0.05 }, { -0.2, 0.04, 0.046 }, { -0.11, 0.054, 0.06, z = -0.005 },
        { -0.04, 0.05, 0.054 },
    }
    local binding = calf:turn(10):lames { size = 0.038, depth = 0.006 }:turn(-10)
    return S.union {
        S.ball(0.066, 0.07, 0.068):folds { count = 8, depth = 0.005 }, binding,
        S.torus(0.053, 0.01):at(0, -0.062, -0.002):metal(),
    }
end

---For `foot`: a thick-soled boot with an upturned toe.
function lamellar.boot()
    local upper = S.tube({
        { 0, -0.026, -0.012, 0.048 }, { 0, -0.038, 0.06, 0.045 }, { 0, -0.034, 0.118, 0.032 },
        { 0, -0.002, 0.152, 0.011 },
    }, 2)
    return upper:add(S.ball(0.043), 0.02):emboss(S.band(-0.1, -0.046), 0.005)
        :cut({ 0, -0.065, 0 }, { 0, -1, 0 })
end

---The parts for both arms, without the hands.
---@param figure Figure
---@param shoulder? Shape in place of the plain one
function lamellar.arms(figure, shoulder)
    return S.join(
        figure:pair("shoulder", shoulder or lamellar.shoulder(), { cell = 0.004, detail = 0.9 }),
        figure:pair("arm", lamellar.sleeve(), { cell = 0.006, detail = 0.7 }),
        figure:pair("forearm", lamellar.bracer(), { detail = 0.8 })
    )
end

---The same for a small figure from `spearman.mount`, whose shoulder plates go with his arms.
---@param figure Figure
function lamellar.riderArms(figure)
    return S.join(
        figure:pair("arm", lamellar.shoulder():add(lamellar.sleeve()), { cell = 0.005, detail = 0.8 }),
        figure:pair("forearm", lamellar.bracer(), { cell = 0.006, detail = 0.7 })
    )
end

---@param figure Figure
function lamellar.legs(figure)
    return S.join(
        figure:pair("thigh", lamellar.trousers(), { cell = 0.007, detail = 0.6 }),
        figure:pair("shin", lamellar.legging(), { detail = 0.8 }),
        figure:pair("foot", lamellar.boot(), { detail = 0.8 })
    )
end

return lamellar
