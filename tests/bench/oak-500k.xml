<!-- An oak of about 500,000 triangles, about a third of them in single-quad leaves. -->
<tree name="Oak, 500k">
  <mesh edge_length="0.04" max_sides="48"/>
  <envelope bottom="2.2" top="16" width="15.5" profile="0:0.7 0.25:1 0.65:0.85 0.9:0.5 1:0.2"/>
  <trunk length="14" radius="0.44" segments="32" noise="16" base_forks="2" fork_depth="1"/>
  <level count="15" angle="68" length_ratio="0.55" segments="16" noise="34" noise_knots="8"/>
  <level count="12" length_ratio="0.42" segments="8" noise="32" prune="0.6"/>
  <level count="8" length_ratio="0.45" segments="4" noise="26" prune="0"/>
  <level count="5" length_ratio="0.5" segments="2" noise="26" noise_knots="2" prune="0">
    <leaves count="4" size="0.16"/>
  </level>
</tree>
