<!-- Takes every path through space colonization. -->
<tree name="Colonized">
  <trunk length="5" count="2" spread="0.5" base_forks="1">
    <leaves count="2"/>
  </trunk>
  <colonize attractors="300" levels="1" tropism_curve="0:1 1:-1">
    <leaves count="2"/>
  </colonize>
  <roots count="3"/>
  <level spacing="0.9" length="0.6" segments="2">
    <leaves count="1" offset="0.1"/>
  </level>
  <stem id="9" level="2" parent="763693359" points="1 0.5 0"/>
  <edit id="763693359" length_scale="0.8" angle="12" rotate="20"/>
</tree>
