<!-- Linden: long, flat ridges between narrow furrows. -->
<bark pattern="furrowed" seed="5" count="19" stretch="9" furrow_width="0.42" depth="0.008" color="#4e4a44"
      second_color="#3e3933"/>
