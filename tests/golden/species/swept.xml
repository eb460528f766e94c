<!-- Takes the paths that imported species use. -->
<tree name="Swept">
  <envelope/>
  <trunk segments="6" drift="30" base_forks="2" forks="1" fork_style="sweep" bend="15" bend_back="25" bend_middle="0.3"/>
  <level count="12" shared="true" arrangement="sides" rotate="70" brood_variation="0.3" forks="1" fork_style="sweep"
         prune_children="0.7"/>
  <level count="5" shared="true" lift="-2" drift="20" brood_variation="0.2">
    <leaves count="3" count_curve="0:0.5 1:1" carry="true"/>
  </level>
</tree>
