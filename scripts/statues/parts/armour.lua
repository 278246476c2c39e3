-- Plate and mail for a humanoid of size 1. Each piece has its origin at its bone, and is for the left side.

local S = require "parts.shapes"

local armour = {}

---A circle of rivet heads round the Y axis.
function armour.rivets(count, radius, y, size)
    return S.ball(size or 0.007):at(0, y, radius):ring(count):metal()
end

---For `chest`: a keeled breastplate, with a pointed belly plate lapped over it.
function armour.cuirass()
    local trunk = S.loft {
        { -0.05, 0.1, 0.078 },
        { 0.02, 0.113, 0.088, square = 0.2 },
        { 0.12, 0.152, 0.114, z = 0.008, square = 0.35 },
        { 0.19, 0.16, 0.108, z = 0.002, square = 0.4 },
        { 0.245, 0.125, 0.078, z = -0.006 },
        { 0.27, 0.06, 0.05 },
    }
    local keel = S.loft {
        { -0.03, 0.09, 0.075, z = 0.015, square = -0.8 },
        { 0.11, 0.17, 0.122, z = 0.022, square = -0.8 },
        { 0.23, 0.1, 0.07, z = 0.018, square = -0.8 },
    }
    local arch = S.symmetric {
        { 0, -0.1 }, { 0.2, -0.1 }, { 0.2, 0.035 }, { 0.1, 0.045 }, { 0.04, 0.08 }, { 0, 0.14 },
    }
    return trunk:add(keel:cut({ 0, 0, 0.03 }, { 0, 0, -1 }), 0.01):emboss(S.extrude(arch, 0.5), 0.008)
end

---For `chest`: a collar of mail over the shoulders.
function armour.mailCollar()
    local collar = S.loft {
        { 0.16, 0.15, 0.14, z = 0.008, square = 0.3 },
        { 0.215, 0.145, 0.124, z = 0.003, square = 0.3 },
        { 0.262, 0.112, 0.092 },
        { 0.3, 0.062, 0.062 },
    }
    local dags = S.box(0.044, 0.044, 0.2):turn(0, 0, 45):at(0, 0.156, 0.15):ring(14)
    return collar:mail { count = 22, size = 0.019, depth = 0.0036 }:carve(dags)
end

---For `hips`: a belt with a buckle, over a short skirt of plates.
function armour.fauld()
    local skirt = S.loft {
        { -0.048, 0.152, 0.118, square = 0.25 },
        { 0.02, 0.135, 0.105, square = 0.25 },
        { 0.1, 0.108, 0.086, square = 0.2 },
    }
    local belt = S.loft { { 0.052, 0.133, 0.107, square = 0.25 }, { 0.09, 0.125, 0.102, square = 0.25 } }
    local buckle = S.box(0.056, 0.052, 0.022, 0.004):carve(S.box(0.03, 0.028, 0.02):at(0, 0, 0.014))
    return S.union {
        skirt:lames { size = 0.048, depth = 0.009 },
        S.ball(0.115, 0.085, 0.085):at(0, -0.035, -0.005),
        belt,
        buckle:metal():at(0, 0.071, 0.106),
    }
end

---For `shoulder`: a fluted dome with lames below it.
---@param bulk? number 1 for a soldier; more for a lord
function armour.shoulderPlates(bulk)
    local dome = S.lathe(S.join(
        { { 0, -0.02 }, { 0.072, -0.03 } },
        S.curve({ { 0.079, -0.022 }, { 0.074, 0.018 }, { 0.048, 0.055 }, { 0, 0.069 } }, 3)
    ))
    local lames = S.lathe {
        { 0, -0.1 }, { 0.064, -0.1 }, { 0.06, -0.062 }, { 0.072, -0.066 }, { 0.066, -0.02 }, { 0, -0.02 },
    }
    local plates = S.union {
        dome:flutes { count = 10, depth = 0.007, from = 0.07, to = 0.035 }:cut({ 0, -0.01, 0 }, { 0, -1, 0 }),
        S.lathe { { 0, -0.03 }, { 0.082, -0.03 }, { 0.083, -0.008 }, { 0, 0 } }:metal(),
        S.lathe { { 0, 0.05 }, { 0.022, 0.05 }, { 0.02, 0.068 }, { 0, 0.086 } }:metal(),
        lames:cut({ -0.035, 0, 0 }, { -1, -0.5, 0 }),
    }
    return plates:scale(bulk or 1):turn(0, 0, 14):at(0.008, 0.004, 0)
end

---For `arm`: a sleeve, ringed with plates.
function armour.sleeve()
    local cloth = S.limb({ 0, -0.01, 0 }, { 0, -0.175, 0 }, 0.054, 0.042)
    local plate = S.lathe {
        { 0, -0.148 }, { 0.052, -0.148 }, { 0.051, -0.12 }, { 0.058, -0.122 }, { 0.056, -0.092 },
        { 0.063, -0.094 }, { 0.058, -0.05 }, { 0, -0.05 },
    }
    return cloth:add(plate)
end

---For `arm`: the shoulder plates and the sleeve in one piece.
---@param bulk? number
function armour.pauldron(bulk)
    return armour.shoulderPlates(bulk):add(armour.sleeve())
end

---For `forearm`: a pointed elbow cop, a vambrace, and the flared cuff of the gauntlet.
function armour.vambrace()
    local cop = S.ball(0.05, 0.048, 0.05)
        :add(S.limb({ 0, 0, -0.01 }, { 0, 0.004, -0.062 }, 0.036, 0.008), 0.012)
    local wing = S.lathe { { 0, 0 }, { 0.036, 0 }, { 0.036, 0.009 }, { 0.012, 0.016 }, { 0, 0.026 } }
    local tube = S.lathe {
        { 0, -0.165 }, { 0.031, -0.165 }, { 0.037, -0.135 }, { 0.057, -0.088 }, { 0.052, -0.082 },
        { 0.043, -0.088 }, { 0.048, -0.045 }, { 0.043, -0.01 }, { 0, -0.01 },
    }
    return S.union { cop, wing:turn(0, 0, -90):at(0.042, 0, 0), tube }
end

---For `hand`: a fist closed round `humanoid.grip`.
function armour.fist()
    local function finger(z, reach)
        return S.tube({
            { 0.02, -0.058, z, 0.0135 }, { 0.012, -0.088 * reach, z, 0.0125 },
            { -0.02, -0.088 * reach, z, 0.0118 }, { -0.032, -0.06, z, 0.0105 },
        }, 1)
    end
    local back = S.loft {
        { -0.066, 0.022, 0.046, x = 0.012, square = 0.8 },
        { -0.03, 0.03, 0.042, x = 0.005, square = 0.6 },
        { 0.012, 0.026, 0.028 },
    }
    local thumb = S.tube({
        { -0.008, -0.015, 0.022, 0.019 }, { -0.026, -0.04, 0.042, 0.0145 }, { -0.024, -0.07, 0.046, 0.012 },
    }, 1)
    return S.union {
        back:lames { size = 0.022, depth = 0.004 }:add(thumb, 0.008),
        finger(0.033, 1), finger(0.011, 1.03), finger(-0.011, 1.01), finger(-0.033, 0.96),
        S.box(0.04, 0.045, 0.08, 0.012):at(-0.006, -0.06, 0),
    }
end

---For `thigh`: a ridged plate, with a tasset hanging over it.
function armour.cuisse()
    local thigh = S.loft {
        { -0.245, 0.046, 0.05 },
        { -0.16, 0.06, 0.069, z = 0.004, square = -0.15 },
        { -0.05, 0.072, 0.078 },
        { 0.02, 0.055, 0.06 },
    }
    local flare = S.loft {
        { -0.17, 0.076, 0.086, square = -0.1 }, { -0.06, 0.078, 0.084 }, { 0, 0.066, 0.072 },
    }
    local tasset = flare:lames { size = 0.045, depth = 0.008 }
        :cut({ 0, -0.13, 0 }, { -0.25, -1, -0.45 })
        :cut({ -0.045, 0, 0 }, { -1, 0, -0.3 })
    return thigh:emboss(S.band(-0.205, -0.185), 0.005):add(tasset)
end

---For `shin`: a knee cop with its wing, and a greave.
function armour.greave()
    local shin = S.loft {
        { -0.25, 0.042, 0.05 },
        { -0.205, 0.036, 0.043, square = -0.15 },
        { -0.1, 0.054, 0.064, z = -0.008, square = -0.2 },
        { -0.01, 0.046, 0.052 },
    }
    local cop = S.loft {
        { -0.07, 0.012, 0.014, z = 0.044, square = -0.5 },
        { -0.03, 0.046, 0.044, z = 0.022, square = -0.4 },
        { 0.005, 0.056, 0.056, z = 0.018, square = -0.4 },
        { 0.05, 0.03, 0.03, z = 0.022, square = -0.4 },
    }
    local wing = S.lathe { { 0, 0 }, { 0.034, 0 }, { 0.034, 0.009 }, { 0.012, 0.015 }, { 0, 0.023 } }
    return S.union {
        shin:emboss(S.band(-0.135, -0.115), 0.005), S.ball(0.049), cop, wing:turn(0, 0, -90):at(0.046, 0, 0),
    }
end

---For `foot`: a pointed shoe of overlapping plates.
function armour.sabaton()
    local shoe = S.loft {
        { -0.058, 0.026, 0.04 },
        { -0.03, 0.044, 0.078 },
        { 0.02, 0.047, 0.08 },
        { 0.085, 0.052, 0.046 },
        { 0.13, 0.034, 0.03 },
        { 0.165, 0.008, 0.012 },
    }
    local plates = shoe:lames { size = 0.036, depth = 0.006, from = 0.01, to = 0.03 }
    return plates:turn(90, 0, 0):cut({ 0, 0, 0 }, { 0, -1, 0 }):at(0, -0.065, 0):add(S.ball(0.038))
end

---The parts for both arms and both legs, without the hands.
---@param figure Figure
---@param bulk? number of the pauldrons
function armour.limbs(figure, bulk)
    return S.join(
        figure:pair("shoulder", armour.shoulderPlates(bulk)),
        figure:pair("arm", armour.sleeve(), { detail = 0.8 }),
        figure:pair("forearm", armour.vambrace()),
        figure:pair("thigh", armour.cuisse(), { detail = 0.8 }),
        figure:pair("shin", armour.greave(), { detail = 0.8 }),
        figure:pair("foot", armour.sabaton(), { detail = 0.8 })
    )
end

---For `head`: a closed helm with a prow, an eye slit and breaths. Its crown is at y = 0.165.
function armour.closedHelm()
    local skull = S.loft {
        { -0.025, 0.06, 0.066, z = 0.006 },
        { 0.03, 0.073, 0.084, z = 0.006 },
        { 0.1, 0.076, 0.085 },
        { 0.145, 0.052, 0.06 },
        { 0.165, 0.012, 0.015 },
    }
    local prow = S.loft {
        { -0.02, 0.05, 0.06, z = 0.03, square = -0.9 },
        { 0.045, 0.085, 0.088, z = 0.034, square = -0.9 },
        { 0.066, 0.085, 0.08, z = 0.034, square = -0.9 },
        { 0.11, 0.06, 0.06, z = 0.028, square = -0.9 },
    }
    local slit = S.box(0.06, 0.017, 0.09):turn(0, 0, 7):at(0.038, 0.079, 0.09)
    local breaths = S.box(0.009, 0.036, 0.09):at(0.016, 0.03, 0.1):row(3, { 0.018, 0.002, 0 })
    return skull:add(prow):carve(slit:add(breaths):mirror())
end

---@class Cape
---@field top number the height of the shoulders
---@field hem number the height of its lower edge
---@field width number half its width at the hem
---@field depth number how far behind the spine the hem falls

---A heavy cloak, open at the front, with the origin on the floor. Skin it to the bones that swing it.
---@param cape Cape
function armour.cape(cape)
    local fall = cape.top - cape.hem
    local bell = S.loft {
        { cape.hem - 0.05, cape.width, cape.depth, square = 0.2 },
        { cape.top - fall * 0.55, cape.width * 0.5 + 0.1, cape.depth * 0.55 + 0.06, square = 0.3 },
        { cape.top - 0.1, 0.2, 0.14, square = 0.5 },
        { cape.top - 0.025, 0.165, 0.115, square = 0.3 },
        { cape.top + 0.025, 0.07, 0.07 },
    }
    local cloth = bell:folds { count = 17, depth = 0.022, from = cape.top, to = cape.hem + fall * 0.3 }
    return cloth:shell(0.02):clip(S.band(cape.hem, cape.top + 0.01))
        :cut({ 0, cape.top, -0.03 }, { 0, 0.06, 1 }, 0.01)
end

return armour
