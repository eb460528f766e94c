<!-- English oak: deep, interlacing furrows between ridges that break into blocks. -->
<bark pattern="furrowed" count="16" stretch="4" depth="0.018" color="#5c574d" second_color="#463e34"
      lichen="0.3" lichen_color="#747b66"/>
