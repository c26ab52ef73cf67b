// lookup.frag: one generation of any rule table, by a walk down its decision tree for each cell. It takes the place of
// classic.frag, and has the same textures.
// In:  states    green is the cell's state / 255
//      tree      RuleTree::children of core/rules/tables/rule_tree.h, in rows of 2048
//      root      the tree's
//      CELLS     the offsets of the cells that the walk looks at, in its order
//      STATES    the rule's number of states
//      WRAPS     1 on a torus, 0 with dead edges
// Out: next      the same format as `states`
uniform sampler2D states;
uniform usampler2D tree;
uniform int root;
out vec4 next;

const ivec2 offsets[] = ivec2[](CELLS);

int stateAt(ivec2 cell) {
    ivec2 size = textureSize(states, 0);
    ivec2 wrapped = cell + size * (ivec2(lessThan(cell, ivec2(0))) - ivec2(equal(cell, size)));
    int state = int(texelFetch(states, wrapped, 0).g * 255.0 + 0.5);
    return WRAPS == 1 || wrapped == cell ? state : 0;
}

void main() {
    int node = root;
    for (int i = 0; i < offsets.length(); ++i) {
        int branch = node * STATES + stateAt(ivec2(gl_FragCoord.xy) + offsets[i]);
        node = int(texelFetch(tree, ivec2(branch & 2047, branch >> 11), 0).r);
    }
    next = vec4(float(node == 1), float(node) / 255.0, 0.0, 0.0);
}
